"""Steps that run Node tools on the emitted code: formatting, quarantine and type widening."""
