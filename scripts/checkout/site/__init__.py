"""`./site`: the page and the Python core, as plain files for any static host. See docs/site.md."""
