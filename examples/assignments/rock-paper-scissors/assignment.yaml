title: Rock, paper, scissors
credit: checks
parts:
  # The input is the number of rounds, and then the moves.
  - name: round
    points: 6
    # Each stops after one round of two, so it tests one row of who wins, and no score.
    cases:
      - name: rock
        input: [2, 1]
      - name: paper
        input: [2, 2]
      - name: scissors
        input: [2, 3]
  - name: match
    points: 4
    cases:
      - name: one-round
        input: [1, 1]
      - name: same-move-twice
        input: [2, 2, 2]
      - name: every-move
        input: [3, 3, 1, 2]
      - name: four-rounds
        input: [4, 3, 3, 1, 3]
        hidden: true
words:
  rock: [rock, stone, steen]
  paper: [paper, papier, blad]
  scissors: [scissors, scissor, schaar]
  player-wins:
    - win
    - won
    - you win
    - you won
    - you have won
    - you've won
    - player wins
    - player won
    - you are the winner
    - 'winner: you'
    - 'winner: player'
    - point for you
    - point for player
    - point for the player
    - point to the player
    - point to you
    - goes to you
    - you get a point
    - you're the winner
    - you beat me
    - you beat the computer
    - you take the round
    - you take this round
    - player takes the round
    - I lose
    - I lost
    - computer loses
    - computer lost
    - gewonnen
    - je wint
    - jij wint
    - u wint
    - win jij
    - je hebt gewonnen
    - jij hebt gewonnen
    - speler wint
    - speler heeft gewonnen
    - jij bent de winnaar
    - 'winnaar: jij'
    - 'winnaar: speler'
    - punt voor jou
    - punt voor de speler
    - punt voor speler
    - ronde is voor jou
    - 'winnaar van de ronde: jij'
    - 'winnaar van de ronde: speler'
    - ik verlies
    - ik heb verloren
    - computer verliest
    - computer heeft verloren
  computer-wins:
    - lose
    - lost
    - you lose
    - you loose
    - you lost
    - you have lost
    - you've lost
    - player loses
    - computer wins
    - computer won
    - computer has won
    - pc wins
    - cpu wins
    - computer is the winner
    - 'winner: computer'
    - point for the computer
    - point for computer
    - point to the computer
    - goes to the computer
    - computer gets a point
    - I win
    - I won
    - I beat you
    - computer beats you
    - computer takes the round
    - computer takes this round
    - cpu takes the round
    - point for me
    - verloren
    - je verliest
    - jij verliest
    - u verliest
    - je hebt verloren
    - jij hebt verloren
    - speler verliest
    - computer wint
    - pc wint
    - computer heeft gewonnen
    - gewonnen door de computer
    - computer is de winnaar
    - 'winnaar: computer'
    - punt voor de computer
    - punt voor computer
    - ronde is voor de computer
    - ronde wint de computer
    - 'winnaar van de ronde: computer'
    - ik win
    - ik heb gewonnen
    - punt voor mij
  draw:
    - draw
    - tie
    - tied
    - drew
    - drawn
    - stalemate
    - nobody wins
    - no one wins
    - no winner
    - 'winner: nobody'
    - gelijkspel
    - gelijk
    - gelijkstand
    - gelijke stand
    - gelijk spel
    - onbeslist
    - remise
    - niemand wint
    - niemand heeft gewonnen
    - geen winnaar
    - 'winnaar: niemand'
    - 'winnaar van de ronde: niemand'
