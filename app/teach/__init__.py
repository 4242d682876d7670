"""A detector that is learnt from good cloth alone."""
