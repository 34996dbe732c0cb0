"""What runs in the child, with the program. It imports only the standard library."""
