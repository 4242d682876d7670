"""Moving cloth: its motion, one identity for each fault, and the roll's grade."""
