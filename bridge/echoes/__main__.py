from echoes.cli import main

main()
