"""Games of Countdown that several people share by a link."""
