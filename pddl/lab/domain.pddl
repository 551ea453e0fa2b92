; The Warden has one hand. It must carry a ward stone to every way out, then return to its post.
; Rooms are named like squares on a chess board: b3 is in the second column and the third row.
; This is positive STRIPS, so "not clear" is a predicate of its own: shut.
(define (domain warden-rounds)
  (:requirements :strips :typing)
  (:types room barrier thing - object
          door grate - barrier
          key stone - thing)
  (:predicates
    ; The map, which never changes.
    (corridor ?from ?to - room)
    (chute ?from ?to - room)
    (spans ?b - barrier ?from ?to - room)
    (fits ?k - key ?d - door)
    (lever ?r - room ?up ?down - grate)
    (way-out ?r - room)
    ; The position.
    (at ?r - room)
    (lies ?t - thing ?r - room)
    (holding ?t - thing)
    (hand-free)
    (clear ?b - barrier)
    (shut ?b - barrier)
    (sealed ?r - room))

  (:action walk
    :parameters (?from ?to - room)
    :precondition (and (corridor ?from ?to) (at ?from))
    :effect (and (at ?to) (not (at ?from))))

  ; One way, and only with an empty hand.
  (:action slide
    :parameters (?from ?to - room)
    :precondition (and (chute ?from ?to) (at ?from) (hand-free))
    :effect (and (at ?to) (not (at ?from))))

  (:action pass
    :parameters (?b - barrier ?from ?to - room)
    :precondition (and (spans ?b ?from ?to) (at ?from) (clear ?b))
    :effect (and (at ?to) (not (at ?from))))

  ; The key stays in the lock.
  (:action unlock
    :parameters (?d - door ?k - key ?from ?to - room)
    :precondition (and (fits ?k ?d) (spans ?d ?from ?to) (at ?from) (shut ?d) (holding ?k))
    :effect (and (clear ?d) (hand-free) (not (shut ?d)) (not (holding ?k))))

  ; Two grates hang on one chain: as one rises, the other falls.
  (:action pull
    :parameters (?r - room ?up ?down - grate)
    :precondition (and (lever ?r ?up ?down) (at ?r) (hand-free) (shut ?up))
    :effect (and (clear ?up) (shut ?down) (not (shut ?up)) (not (clear ?down))))

  (:action lift
    :parameters (?t - thing ?r - room)
    :precondition (and (at ?r) (lies ?t ?r) (hand-free))
    :effect (and (holding ?t) (not (lies ?t ?r)) (not (hand-free))))

  (:action put
    :parameters (?t - thing ?r - room)
    :precondition (and (at ?r) (holding ?t))
    :effect (and (lies ?t ?r) (hand-free) (not (holding ?t))))

  ; The stone is used up.
  (:action seal
    :parameters (?s - stone ?r - room)
    :precondition (and (way-out ?r) (at ?r) (holding ?s))
    :effect (and (sealed ?r) (hand-free) (not (holding ?s)))))
