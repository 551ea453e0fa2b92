; What the Warden can do, written from the rulebook. Each action takes it one turn.
; Plain STRIPS has no "not", so a barrier is either (open ...) or (shut ...).
(define (domain warden)
  (:requirements :strips :typing)
  (:types room barrier key lever - object)
  (:predicates
    ; The map, which never changes.
    (corridor ?from - room ?to - room)
    (spans ?barrier - barrier ?from - room ?to - room)
    (fits ?key - key ?barrier - barrier)
    (works ?lever - lever ?barrier - barrier ?room - room)
    ; The position.
    (at-warden ?room - room)
    (open ?barrier - barrier)
    (shut ?barrier - barrier)
    (lies ?key - key ?room - room)
    (holding ?key - key))

  ; Walk a passage that nothing bars.
  (:action move
    :parameters (?from - room ?to - room)
    :precondition (and (at-warden ?from) (corridor ?from ?to))
    :effect (and (at-warden ?to) (not (at-warden ?from))))

  ; Walk through a door or a portcullis that stands open.
  (:action pass
    :parameters (?barrier - barrier ?from - room ?to - room)
    :precondition (and (at-warden ?from) (spans ?barrier ?from ?to) (open ?barrier))
    :effect (and (at-warden ?to) (not (at-warden ?from))))

  ; Pick up a key. The Warden has no use for anything else.
  (:action fetch
    :parameters (?key - key ?room - room)
    :precondition (and (at-warden ?room) (lies ?key ?room))
    :effect (and (holding ?key) (not (lies ?key ?room))))

  ; Open a door from either side. The key stays in its hand.
  (:action unlock
    :parameters (?barrier - barrier ?key - key ?from - room ?to - room)
    :precondition (and (at-warden ?from) (spans ?barrier ?from ?to) (holding ?key) (fits ?key ?barrier) (shut ?barrier))
    :effect (and (open ?barrier) (not (shut ?barrier))))

  ; Raise a portcullis. Only the player's pull can drop one.
  (:action pull
    :parameters (?lever - lever ?barrier - barrier ?room - room)
    :precondition (and (at-warden ?room) (works ?lever ?barrier ?room) (shut ?barrier))
    :effect (and (open ?barrier) (not (shut ?barrier)))))
