"""Record the pages of the original, and measure their coverage."""
