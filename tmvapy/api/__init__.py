"""The public functions, one for each command. Each checks its arguments, and calls the layers below."""
