"""The Flask app: the pages and the JSON API, which leave the work to the services."""
