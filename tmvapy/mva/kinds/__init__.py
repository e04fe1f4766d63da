"""One class for each kind of model, behind the protocol that applying needs."""
