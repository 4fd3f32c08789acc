"""The harbour painting, and the icons of everything that a port sells."""
