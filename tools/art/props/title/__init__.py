"""The painting behind the title screen: one war on land, at sea and in the sky."""
