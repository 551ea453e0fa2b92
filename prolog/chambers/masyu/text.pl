:- module(masyu_text,
          [ event_text//1,              % +Event
            fault_sentence/2            % +Fault, -Sentence
          ]).
:- use_module(library(apply), [exclude/3, include/3, maplist/2, maplist/3]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module(library(pairs), [group_pairs_by_key/2]).
:- use_module(picture, [picture/3]).
:- use_module(rules, [spell/3, unfinished/1]).

/** <module> The wizard's circle in words
*/

%!  event_text(+Event)// is det.

event_text(picture(Focus, Scene, mana(Left, Budget))) -->
    { picture(Focus, Scene, Text),
      Scene = scene(_, _, _, _, Row-Column)
    },
    ['~w~nYou stand at (~d,~d)'-[Text, Row, Column]],
    with_mana(Budget, [' with ~d of ~d mana to spare'-[Left, Budget]]),
    ['.'-[]].
event_text(help(Budget)) -->
    { spell(fireball, _, Fireball), spell(freeze, _, Freeze) },
    [ 'Walk one closed circle through every stone, and no cell twice.~n'-[],
      'On fire (F), turn; and go straight through the cells before and after it.~n'-[],
      'On ice (I), go straight; and turn in the cell before it, after it, or both.~n'-[]
    ],
    with_mana(Budget,
              [ 'A neutral stone (N) needs a spell, and any stone can take one.~n'-[],
                '  fireball, freeze         make the stone under you fire (~d mana) or ice (~d)~n'-
                [Fireball, Freeze],
                '  freeze 2 3, unplan 2 3   plan a far stone\'s spell (f or i), or drop it~n'-[]
              ]),
    [ '  n e s w, e2s3w, back     walk, or step back~n'-[],
      '  draw 2 0 e2s             chalk lines ahead, from row 2, column 0~n'-[],
      '  mark 2 0 e               note that no line runs there~n'-[],
      '  erase 2 0 e              rub out a line or a mark~n'-[],
      'Also: check, look, hint, undo, reset.'-[]
    ].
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
    { fault_lines(Faults, Lines) },
    (   { maplist(unfinished, Faults) }
    ->  lines(['No rule is broken so far.'-[]|Lines])
    ;   lines(Lines)
    ).
event_text(faults(Faults)) -->
    { fault_lines(Faults, Lines) },
    (   { length(First, 5), append(First, [_|_], Lines) }
    ->  lines(First),
        ['~n"check" lists the rest.'-[]]
    ;   lines(Lines)
    ).
event_text(refused(Reason)) -->
    reason(Reason).

with_mana(Budget, Parts) -->
    (   { Budget =:= 0 }
    ->  []
    ;   Parts
    ).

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

% Each mistake has a line of its own. Work of one kind that is left shares one.
fault_lines(Faults, Lines) :-
    exclude(unfinished, Faults, Mistakes),
    findall('! ~w'-[Sentence],
            ( member(Mistake, Mistakes), fault_sentence(Mistake, Sentence) ),
            MistakeLines),
    include(unfinished, Faults, Unfinished),
    keysort(Unfinished, Sorted),
    group_pairs_by_key(Sorted, Groups),
    maplist(work_line, Groups, WorkLines),
    append(MistakeLines, WorkLines, Lines).

work_line(Rule-Cells, Format-[Places]) :-
    (   Cells = [_, _|_],
        plural_format(Rule, Plural)
    ->  Format = Plural
    ;   once(rule_format(Rule, Format))
    ),
    maplist(place, Cells, Texts),
    atomic_list_concat(Texts, ', ', Places).

place(Row-Column, Place) :-
    format(string(Place), '(~d,~d)', [Row, Column]).

lines([]) --> [].
lines([Line|Lines]) -->
    [Line],
    (   { Lines == [] }
    ->  []
    ;   ['~n'-[]],
        lines(Lines)
    ).

%!  fault_sentence(+Fault, -Sentence:string) is det.

fault_sentence(Rule-Cell, Sentence) :-
    once(rule_format(Rule, Format)),
    place(Cell, Place),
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

plural_format(neutral, 'The neutral stones at ~w need spells.').
plural_format(missed(fire), 'The line misses the fire stones at ~w.').
plural_format(missed(ice), 'The line misses the ice stones at ~w.').
plural_format(missed(neutral), 'The line misses the neutral stones at ~w.').
plural_format(loose_end, 'The line has loose ends at ~w.').
