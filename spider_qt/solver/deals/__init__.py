"""What is known of a deal before it is played."""
