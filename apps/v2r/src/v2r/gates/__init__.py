"""Gates G0 to G4."""
