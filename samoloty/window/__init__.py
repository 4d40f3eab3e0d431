"""The window around a game: its menus, dialogs, files and shelf."""
