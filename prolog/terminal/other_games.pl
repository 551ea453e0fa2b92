:- module(other_games,
          [ other_game/3,               % +Line, +Options0, -Options
            invitation/3                % +Options, +Session, -Note
          ]).
:- use_module(library(apply), [exclude/3, foldl/4]).
:- use_module('../model/state', [state_ending/2, state_wits/2]).
:- use_module('../session/record', [session_state/2]).

/** <module> The lines that leave one game for another, without leaving the terminal

Options are those of new_game/3, as the present game was begun.
*/

%!  other_game(+Line, +Options0:dict, -Options:dict) is semidet.
%
%   Line is `warden listener`, `warden classic`, or `new hunt` with any of a
%   difficulty and `today`.

other_game(Line, Options0, Options) :-
    string_lower(Line, Lower),
    split_string(Lower, " \t", " \t\r.", Parts),
    exclude(==(""), Parts, Words),
    asked_for(Words, Options0, Options).

asked_for(["warden", Kind], Options0, Options) :-
    memberchk(Kind, ["listener", "classic"]),
    without(think, Options0, Options1),
    put_dict(warden, Options1, Kind, Options).
asked_for(["new", "hunt"|Words], Options0, Options) :-
    (   get_dict(hunt, Options0, Last)
    ->  without(seed, Last, Usual),
        Kept = Options0
    ;   Usual-Kept = hunt{}-options{}
    ),
    foldl(hunt_word, Words, Usual, Choice),
    put_dict(hunt, Kept, Choice, Options).

hunt_word(Word, Choice0, Choice) :-
    ( ( Word == "today" ; number_string(_, Word) ) -> Key = seed ; Key = difficulty ),
    put_dict(Key, Choice0, Word, Choice).

without(Key, Dict0, Dict) :-
    ( del_dict(Key, Dict0, _, Rest) -> Dict = Rest ; Dict = Dict0 ).

%!  invitation(+Options:dict, +Session, -Note:string) is semidet.
%
%   Note offers a person another game, as Session begins or ends.

invitation(Options, Session, Note) :-
    session_state(Session, State),
    (   get_dict(hunt, Options, _)
    ->  \+ state_ending(State, none),
        Note = "For another dungeon, type: new hunt. You may add easy, normal, hard or today."
    ;   state_wits(State, none),
        \+ get_dict(warden, Options, _),
        ( get_dict(world, Options, World) -> true ; World = "classic" ),
        offer(World, Note)
    ).

offer("classic", "For a ten-minute theft from a Warden that listens, type: new hunt").
offer(World, "For a harder night, in which it hunts you by ear while you sneak, hide and throw, \c
              type: warden listener") :-
    file_base_name(World, Name),
    memberchk(Name, [campaign, ship, 'ship.pl']).
