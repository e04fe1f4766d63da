"""Events as earlier formats stored and read them. mva/storage/migrations.py has the models."""
