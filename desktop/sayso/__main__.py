from sayso.cli.app import main

main()
