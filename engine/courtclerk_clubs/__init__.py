"""What a group keeps between evenings: its shelf, its regulars and its results."""
