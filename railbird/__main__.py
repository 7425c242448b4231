from railbird.cli import main

main()
