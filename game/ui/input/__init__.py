"""Keys and a controller's buttons become named actions here. No scene sees a device."""
