"""One aiogram router for each kind of chat, tap or command. `dispatcher` sets their order."""
