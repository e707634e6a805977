"""Lets `python -m methodscore` run the command line."""

from methodscore.cli.app import main

if __name__ == "__main__":
    main()
