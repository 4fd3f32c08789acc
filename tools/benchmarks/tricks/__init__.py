"""The cheap tricks that players try, as scripted opponents. Each theatre names its own in `TRICKS`."""
