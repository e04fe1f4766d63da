"""What people look at: the HTML report, descriptions, the event display and the demo."""
