"""What a side has seen happen: its log and its battle reports."""
