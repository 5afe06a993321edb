"""The computer player of Doolittle & Waite."""
