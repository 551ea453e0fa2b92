; 9 rooms, 2 locked doors, 1 chute; 2 exits to seal.
(define (problem rounds-07)
  (:domain warden-rounds)
  (:objects
    a1 a2 a3 b1 b2 b3 c1 c2 c3 - room
    iron-door brass-door - door
    iron-key brass-key - key
    onyx jade - stone)
  (:init
    (corridor a2 a3) (corridor a3 a2) (corridor a3 b3) (corridor b3 a3)
    (corridor b1 b2) (corridor b2 b1) (corridor b1 c1) (corridor c1 b1)
    (corridor b2 c2) (corridor c2 b2) (corridor c1 c2) (corridor c2 c1)
    (corridor c2 c3) (corridor c3 c2)
    (spans iron-door b3 c3) (spans iron-door c3 b3) (shut iron-door)
    (fits iron-key iron-door) (lies iron-key c1)
    (spans brass-door a1 a2) (spans brass-door a2 a1) (shut brass-door)
    (fits brass-key brass-door) (lies brass-key a2)
    (chute a2 b2)
    (lies onyx c3) (lies jade b2)
    (way-out a1) (way-out c2)
    (at b1) (hand-free))
  (:goal (and (sealed a1) (sealed c2) (at b1))))
