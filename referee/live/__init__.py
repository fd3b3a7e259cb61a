"""Who listens to what, and updates as patches. It knows no Flask, gevent or socket."""
