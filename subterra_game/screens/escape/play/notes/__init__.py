"""What the paper note says, and where it hangs."""
