"""People and the day: sign-up lists, fair teams, the course, heats and standings."""
