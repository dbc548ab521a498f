"""The aiogram routers, filters and middleware that handle updates. `dispatcher` puts them together."""
