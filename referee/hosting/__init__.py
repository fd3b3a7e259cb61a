"""Many events in one server: their codes, their folders, opening and closing, and quotas."""
