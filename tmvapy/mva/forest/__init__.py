"""Weight XMLs as data, and the kernel that evaluates them."""
