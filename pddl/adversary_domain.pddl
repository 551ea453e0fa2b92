; What the Warden can do. Each action takes it one turn.
; Plain STRIPS has no "not", so a barrier is either (open ...) or (shut ...).
(define (domain warden)
  (:requirements :strips :typing)
  (:types room barrier key lever - object)
  (:predicates
    ; The map, which never changes.
    (corridor ?from - room ?to - room)
    (spans ?b - barrier ?from - room ?to - room)
    (fits ?k - key ?b - barrier)
    (works ?l - lever ?b - barrier ?r - room)
    ; The position.
    (at-warden ?r - room)
    (lies ?k - key ?r - room)
    (holding ?k - key)
    (open ?b - barrier)
    (shut ?b - barrier))

  (:action move
    :parameters (?from - room ?to - room)
    :precondition (and (at-warden ?from) (corridor ?from ?to))
    :effect (and (at-warden ?to) (not (at-warden ?from))))

  (:action pass
    :parameters (?b - barrier ?from - room ?to - room)
    :precondition (and (at-warden ?from) (spans ?b ?from ?to) (open ?b))
    :effect (and (at-warden ?to) (not (at-warden ?from))))

  (:action fetch
    :parameters (?k - key ?r - room)
    :precondition (and (at-warden ?r) (lies ?k ?r))
    :effect (and (holding ?k) (not (lies ?k ?r))))

  (:action unlock
    :parameters (?b - barrier ?k - key ?from - room ?to - room)
    :precondition (and (at-warden ?from) (spans ?b ?from ?to) (fits ?k ?b) (holding ?k) (shut ?b))
    :effect (and (open ?b) (not (shut ?b))))

  (:action pull
    :parameters (?l - lever ?b - barrier ?r - room)
    :precondition (and (at-warden ?r) (works ?l ?b ?r) (shut ?b))
    :effect (and (open ?b) (not (shut ?b)))))
