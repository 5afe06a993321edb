from courtclerk.cli import main

main()
