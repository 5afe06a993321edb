"""The computer player of Blind Justice."""
