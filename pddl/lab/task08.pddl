; 12 rooms, 2 locked doors, a lever, 1 chute; 2 exits to seal.
(define (problem rounds-08)
  (:domain warden-rounds)
  (:objects
    a1 a2 a3 b1 b2 b3 c1 c2 c3 d1 d2 d3 - room
    iron-door brass-door - door
    iron-key brass-key - key
    sun-grate moon-grate - grate
    onyx jade - stone)
  (:init
    (corridor a1 a2) (corridor a2 a1) (corridor b2 c2) (corridor c2 b2)
    (corridor b3 c3) (corridor c3 b3) (corridor c1 c2) (corridor c2 c1)
    (corridor c2 c3) (corridor c3 c2) (corridor c2 d2) (corridor d2 c2)
    (corridor d1 d2) (corridor d2 d1) (corridor d2 d3) (corridor d3 d2)
    (spans iron-door a2 a3) (spans iron-door a3 a2) (shut iron-door)
    (fits iron-key iron-door) (lies iron-key a1)
    (spans brass-door a2 b2) (spans brass-door b2 a2) (shut brass-door)
    (fits brass-key brass-door) (lies brass-key d3)
    (spans sun-grate b1 b2) (spans sun-grate b2 b1) (shut sun-grate)
    (spans moon-grate b2 b3) (spans moon-grate b3 b2) (clear moon-grate)
    (lever c2 sun-grate moon-grate) (lever c2 moon-grate sun-grate)
    (chute c1 d1)
    (lies onyx d1) (lies jade a3)
    (way-out b1) (way-out c3)
    (at b2) (hand-free))
  (:goal (and (sealed b1) (sealed c3) (at b2))))
