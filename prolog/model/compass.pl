:- module(compass,
          [ direction/1,                % ?Direction
            opposite/2,                 % +Direction, -Opposite
            direction_offset/2          % ?Direction, ?Offset
          ]).

/** <module> The directions that a passage can take

Pure.
*/

%!  direction_offset(?Direction, ?Offset) is nondet.
%
%   Offset is xyz(East, South, Up). Exits are always listed in this order.

direction_offset(north,     xyz( 0, -1,  0)).
direction_offset(northeast, xyz( 1, -1,  0)).
direction_offset(east,      xyz( 1,  0,  0)).
direction_offset(southeast, xyz( 1,  1,  0)).
direction_offset(south,     xyz( 0,  1,  0)).
direction_offset(southwest, xyz(-1,  1,  0)).
direction_offset(west,      xyz(-1,  0,  0)).
direction_offset(northwest, xyz(-1, -1,  0)).
direction_offset(up,        xyz( 0,  0,  1)).
direction_offset(down,      xyz( 0,  0, -1)).

%!  direction(?Direction) is nondet.
%
%   Direction is a point of the compass, up or down.

direction(Direction) :-
    direction_offset(Direction, _).

%!  opposite(+Direction, -Opposite) is semidet.
%
%   Opposite leads back from where Direction led. Fails for a world's own.

opposite(in, out) :- !.
opposite(out, in) :- !.
opposite(Direction, Opposite) :-
    direction_offset(Direction, xyz(X, Y, Z)),
    BackX is -X,
    BackY is -Y,
    BackZ is -Z,
    once(direction_offset(Opposite, xyz(BackX, BackY, BackZ))).
