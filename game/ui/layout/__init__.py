"""A screen says what it holds, as a tree of nodes, and the tree works out where each goes."""
