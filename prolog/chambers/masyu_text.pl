:- module(masyu_text,
          [ event_text//1,              % +Event
            fault_sentence/2            % +Fault, -Sentence
          ]).
:- encoding(utf8).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [append/3, member/2, numlist/3]).
:- use_module(masyu_board, [board_size/3, neighbour/3]).
:- use_module(masyu_rules, [cell_links/3, cell_now/4, lines_links/2, spell/3]).

/** <module> The wizard's circle in words, and drawn in characters
*/

%!  event_text(+Event)// is det.

event_text(picture(Focus, Scene)) -->
    { picture(Focus, Scene, Text) },
    ['~w'-[Text]].
event_text(standing(Row-Column, Left, Budget)) -->
    ['You stand at (~d,~d)'-[Row, Column]],
    (   { Budget =:= 0 }
    ->  ['.'-[]]
    ;   [' with ~d of ~d mana to spare.'-[Left, Budget]]
    ).
event_text(legend) -->
    ['F fire, I ice, N neutral, W your start, [ ] you. '-[]],
    ['Walk one circle through every stone: try "east 2 south", or "help".'-[]].
event_text(help) -->
    { spell(fireball, _, Fireball), spell(freeze, _, Freeze) },
    lines([ 'Walk one closed circle through every stone, and never cross your trail.'-[],
            '  F fire     turn on it, and go straight through the cells before and after it'-[],
            '  I ice      go straight over it, and turn in the cell before or after it'-[],
            '  N neutral  a spell must make it fire or ice'-[],
            'Cells are (row,column). Several of these fit in one command:'-[],
            '  n e s w, east 3, e2s3w       walk'-[],
            '  back, back 3                 retrace your steps (mana stays spent)'-[],
            '  fireball, freeze             make the stone under you fire (~d) or ice (~d)'-
            [Fireball, Freeze],
            '  draw 2 0 e2s, erase 2 0 e    chalk lines anywhere, or rub them out'-[],
            '  freeze 2 3, unplan 2 3       plan a spell for a far stone (shown as f or i)'-[],
            'Also: check, look, hint, undo, reset.'-[]
          ]).
event_text(cast(Spell, Row-Column)) -->
    { spell(Spell, _, Cost), flourish(Spell, Flourish) },
    ['~w the stone at (~d,~d): ~d mana.'-[Flourish, Row, Column, Cost]].
event_text(won(Spent)) -->
    ['The circle closes behind you, and light runs from stone to stone.'-[]],
    (   { Spent =:= 0 }
    ->  []
    ;   [' It took ~d mana.'-[Spent]]
    ).
event_text(checked(Faults)) -->
    (   { Faults == [] }
    ->  ['No rule is broken.'-[]]
    ;   fault_list(Faults)
    ).
event_text(faults(Faults)) -->
    (   { length(First, 5), append(First, [_|_], Faults) }
    ->  fault_list(First),
        ['~n"check" lists the rest.'-[]]
    ;   fault_list(Faults)
    ).
event_text(refused(Reason)) -->
    reason(Reason).

flourish(fireball, 'Flames wrap').
flourish(freeze, 'Frost creeps over').

reason(already_won) -->
    ['The circle is complete.'-[]].
reason(circle_closed) -->
    ['You are back at your start, but the circle is flawed. Try "check" or "back".'-[]].
reason(blocked(Obstacle, Direction, Row-Column)) -->
    (   { Obstacle == wall }
    ->  ['A wall stands'-[]]
    ;   ['The floor ends'-[]]
    ),
    [' ~w of (~d,~d), so nothing changes.'-[Direction, Row, Column]].
reason(crumbled(Row-Column)) -->
    ['You have trodden (~d,~d) already, and it would crumble. You stay put.'-[Row, Column]].
reason(at_start) -->
    ['That is further back than your start.'-[]].
reason(no_floor(Row-Column)) -->
    ['There is no floor at (~d,~d).'-[Row, Column]].
reason(no_line(Row1-Column1, Row2-Column2)) -->
    ['No line joins (~d,~d) and (~d,~d).'-[Row1, Column1, Row2, Column2]].
reason(no_stone(Row-Column)) -->
    ['A spell needs a stone, and none lies at (~d,~d).'-[Row, Column]].
reason(already(Stone, Row-Column)) -->
    ['The stone at (~d,~d) is ~w already.'-[Row, Column, Stone]].
reason(no_mana(Spell, Left)) -->
    { spell(Spell, _, Cost) },
    ['A ~w takes ~d mana, and you have ~d to spare.'-[Spell, Cost, Left]].
reason(no_plan(Row-Column)) -->
    ['No spell is planned for (~d,~d).'-[Row, Column]].

fault_list(Faults) -->
    { findall('! ~w'-[Sentence],
              ( member(Fault, Faults), fault_sentence(Fault, Sentence) ),
              Lines)
    },
    lines(Lines).

lines([]) --> [].
lines([Line|Lines]) -->
    [Line],
    (   { Lines == [] }
    ->  []
    ;   ['~n'-[]],
        lines(Lines)
    ).

%!  fault_sentence(+Fault, -Sentence:string) is det.

fault_sentence(Rule-(Row-Column), Sentence) :-
    once(rule_format(Rule, Format)),
    format(string(Place), '(~d,~d)', [Row, Column]),
    format(string(Sentence), Format, [Place]).

rule_format(fire_must_turn, 'The line must turn on the fire stone at ~w.').
rule_format(fire_needs_straights,
            'The line must go straight through both cells beside the fire stone at ~w.').
rule_format(ice_must_go_straight, 'The line must go straight over the ice stone at ~w.').
rule_format(ice_needs_a_turn, 'The line must turn just before or after the ice stone at ~w.').
rule_format(neutral, 'The neutral stone at ~w needs a spell.').
rule_format(missed(fire), 'The line misses the fire stone at ~w.').
rule_format(missed(ice), 'The line misses the ice stone at ~w.').
rule_format(missed(neutral), 'The line misses the neutral stone at ~w.').
rule_format(missed(wizard), 'The line misses the wizard\'s start at ~w.').
rule_format(missed(floor), 'The line misses ~w, and this circle must visit every cell.').
rule_format(branch, 'The line branches or crosses itself at ~w.').
rule_format(loose_end, 'The line has a loose end at ~w.').
rule_format(separate_loop, 'A separate loop closes through ~w: there must be only one.').


                 /*******************************
                 *            PICTURE           *
                 *******************************/

% A cell is three characters wide, with a fourth between it and the next.
picture(Focus, scene(Board, Casts, Plans, Lines, Here), Text) :-
    board_size(Board, Height, Width),
    shown(Focus, Height, Width, Rows, Columns),
    lines_links(Lines, Links),
    Scene = scene(Board, Casts, Plans, Links, Here),
    maplist(column_label, Columns, Labels),
    findall(Parts, ( member(Row, Rows), row_parts(Scene, Columns, Row, Parts) ), Drawn),
    once(append(Body, [_BelowLastRow], Drawn)),
    maplist(joined, [['    '|Labels]|Body], Texts),
    atomic_list_concat(Texts, '\n', Text).

% After a move, a large board is cut to what fits a terminal. `look` shows it whole.
shown(whole, Height, Width, Rows, Columns) :-
    window(Height, Height, 0, Rows),
    window(Width, Width, 0, Columns).
shown(around(Row-Column), Height, Width, Rows, Columns) :-
    window(Height, 15, Row, Rows),
    window(Width, 19, Column, Columns).

window(Count, Room, Centre, Indices) :-
    First is max(0, min(Centre - Room // 2, Count - Room)),
    Last is min(Count, First + Room) - 1,
    numlist(First, Last, Indices).

column_label(Column, Label) :-
    format(atom(Label), '~t~d~2|~t~4|', [Column]).

row_parts(Scene, Columns, Row, [Label|Cells]) :-
    format(atom(Label), '~t~d~3| ', [Row]),
    maplist(cell_picture(Scene, Row), Columns, Cells).
row_parts(scene(_, _, _, Links, _), Columns, Row, ['    '|Gaps]) :-
    maplist(gap_picture(Links, Row), Columns, Gaps).

gap_picture(Links, Row, Column, Picture) :-
    directions(Links, Row-Column, Directions),
    stroke(south, Directions, ' │  ', '    ', Picture).

cell_picture(Scene, Row, Column, Picture) :-
    Scene = scene(_, _, _, Links, Here),
    directions(Links, Row-Column, Directions),
    once(symbol(Scene, Row-Column, Directions, Symbol)),
    stroke(west, Directions, '─', ' ', West),
    stroke(east, Directions, '─', ' ', East),
    (   Here == Row-Column
    ->  Parts = ['[', Symbol, ']', East]
    ;   Parts = [West, Symbol, East, East]
    ),
    atomic_list_concat(Parts, Picture).

directions(Links, Cell, Directions) :-
    cell_links(Links, Cell, Neighbours),
    findall(Direction,
            ( neighbour(Direction, Cell, Next), memberchk(Next, Neighbours) ),
            Directions).

stroke(Direction, Directions, Line, Blank, Picture) :-
    (   memberchk(Direction, Directions)
    ->  Picture = Line
    ;   Picture = Blank
    ).

symbol(scene(_, _, Plans, _, _), Cell, _, Symbol) :-
    memberchk(Cell-Spell, Plans),
    memberchk(Spell-Symbol, [fireball-f, freeze-i]).
symbol(scene(Board, Casts, _, _, _), Cell, _, Symbol) :-
    cell_now(Board, Casts, Cell, Content),
    memberchk(Content-Symbol, [fire-'F', ice-'I', neutral-'N', wizard-'W', wall-'#']).
symbol(scene(_, _, _, _, Here), Here, _, '@').
symbol(_, _, Directions, Symbol) :-
    joint(Directions, Symbol).

joint([], '·').
joint([_], '•').
joint([north, south], '│').
joint([east, west], '─').
joint([north, east], '└').
joint([north, west], '┘').
joint([east, south], '┌').
joint([south, west], '┐').
joint([_, _, _|_], '┼').

% The leading mark keeps the margin, which split_string/4 would trim as well.
joined(Parts, Text) :-
    atomic_list_concat(['|'|Parts], Padded),
    split_string(Padded, "", " ", [Trimmed]),
    sub_string(Trimmed, 1, _, 0, Text).
