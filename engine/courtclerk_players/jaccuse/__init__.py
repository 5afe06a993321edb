"""The computer player of J'Accuse!"""
