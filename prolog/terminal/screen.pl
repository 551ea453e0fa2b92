:- module(screen,
          [ show_paragraphs/1,          % +Paragraphs
            show_status/1,              % +Session
            printable/2                 % +Text, -Printable
          ]).
:- use_module(library(apply), [exclude/3, foldl/4]).
:- use_module(library(lists), [member/2]).
:- use_module('../chambers/contract', [chamber_view/2]).
:- use_module('../model/state').
:- use_module('../chambers/visit', [current_puzzle/3]).
:- use_module('../model/table', [world_value/3]).
:- use_module('../session/record', [session_state/2, session_world/2]).
:- use_module('../language/view', [warden_sensed/3]).
:- autoload('../language/stealth_words', [stealth_view/3]).

/** <module> Paragraphs on a screen

Text is wrapped and coloured only on a terminal. Colour is never the only
sign of anything, so NO_COLOR loses nothing.
*/

%!  show_paragraphs(+Paragraphs:list) is det.
%
%   Write Paragraphs to the current output.

show_paragraphs(Paragraphs) :-
    foldl(show_paragraph, Paragraphs, first, _).

show_paragraph(Style-Text, Position, later) :-
    ( Style-Position == title-later -> nl ; true ),
    split_string(Text, "\n", "", Lines),
    forall(member(Line, Lines), show_line(Style, Line)).

show_line(Style, Raw) :-
    printable(Raw, Line),
    (   line_width(Width),
        string_length(Line, Length),
        Length > Width,
        \+ is_drawing(Style, Line)
    ->  split_string(Line, " ", "", [Word|Words]),
        wrapped(Words, Word, Width, Rows)
    ;   Rows = [Line]
    ),
    forall(member(Row, Rows), show_row(Style, Row)).

% Among a chamber's lines, those that were spaced out on purpose.
is_drawing(art, Line) :-
    (   sub_string(Line, _, _, _, "  ")
    ->  true
    ;   \+ sub_string(Line, _, _, _, ". ")
    ).

%!  printable(+Text, -Printable:string) is det.
%
%   Printable is Text with no control character but tab and newline. A world
%   or a save from a stranger must not be able to steer the terminal.

printable(Text, Printable) :-
    string_codes(Text, Codes),
    exclude(control, Codes, Kept),
    string_codes(Printable, Kept).

control(Code) :-
    ( Code < 32 -> Code =\= 0'\t, Code =\= 0'\n ; between(127, 159, Code) ).

wrapped([], Row, _, [Row]).
wrapped([Word|Words], Row0, Width, Rows) :-
    atomics_to_string([Row0, " ", Word], Row),
    (   string_length(Row, Length),
        Length =< Width
    ->  wrapped(Words, Row, Width, Rows)
    ;   Rows = [Row0|Rest],
        wrapped(Words, Word, Width, Rest)
    ).

line_width(Width) :-
    on_terminal,
    (   catch(tty_size(_, Columns), error(_, _), fail),
        Columns > 20
    ->  Width is min(Columns - 1, 88)
    ;   Width = 79
    ).

on_terminal :-
    stream_property(current_output, tty(true)).

show_row(Style, Row) :-
    (   colour(Style, Code),
        on_terminal,
        \+ ( getenv('NO_COLOR', Value), Value \== '' ),
        \+ getenv('TERM', dumb)
    ->  format("\e[~wm~w\e[0m~n", [Code, Row])
    ;   format("~w~n", [Row])
    ).

colour(title,   '1;33').
colour(danger,  '1;31').
colour(good,    '32').
colour(refusal, '35').
colour(note,    '36').
colour(status,  '7').

%!  show_status(+Session) is det.
%
%   Write the line that stands above the prompt.

show_status(Session) :-
    session_world(Session, World),
    session_state(Session, State),
    status(World, State, Parts),
    atomic_list_concat(Parts, ' | ', Status),
    format(string(Padded), " ~w ", [Status]),
    split_string(Padded, "\n", "", Pieces),
    atomics_to_string(Pieces, Unbroken),
    printable(Unbroken, Line),
    show_row(status, Line).

status(World, State, [Name, Status]) :-
    current_puzzle(State, Chamber, Puzzle),
    !,
    world_value(World, name(Chamber), Name),
    chamber_view(Puzzle, View),
    get_dict(status, View, Status).
status(World, State, [Name, HealthText, TurnText|Warning]) :-
    state_room(State, Room),
    state_health(State, Health),
    state_turn(State, Turn),
    world_value(World, name(Room), Name),
    world_value(World, turn_limit, Limit),
    format(string(HealthText), "Health ~d", [Health]),
    format(string(TurnText), "Turn ~d/~d", [Turn, Limit]),
    warden_sensed(World, State, Sense),
    (   \+ state_ending(State, none)
    ->  Warning = ["Game over"]
    ;   \+ state_wits(State, none)
    ->  stealth_view(World, State, Stealth),
        stealth_status(Stealth, Warning)
    ;   memberchk(Sense-Where, [here-'HERE', near(Where)-Where])
    ->  world_value(World, name(warden), Foe),
        atomic_list_concat([Foe, Where], ': ', Text),
        Warning = [Text]
    ;   Warning = []
    ).

stealth_status(Stealth, [Lungs, Foe]) :-
    _{mood: Mood, distance: Distance, direction: Direction} :< Stealth,
    _{breath: Breath, hidden: Hidden} :< Stealth,
    ( Hidden == true -> Lungs = "Hidden" ; format(string(Lungs), "Breath ~d", [Breath]) ),
    (   Distance == null
    ->  format(string(Foe), "It is ~w", [Mood])
    ;   Distance =:= 0
    ->  format(string(Foe), "It is HERE, ~w", [Mood])
    ;   format(string(Foe), "It is ~d ~w, ~w", [Distance, Direction, Mood])
    ).
