:- module(nim,
          [ init/2,                     % +Spec, -Stones
            command//1,                 % -Command
            step//4,                    % +Command, +Stones0, -Stones, -Verdict
            outcome/2,                  % +Stones, -Outcome
            view/2,                     % +Stones, -View
            event_text//1               % +Event
          ]).

/** <module> A whole chamber: take the last stone before the statue does

Its state is the number of stones, or over(Outcome).
*/

:- multifile chamber:kind/3.

chamber:kind(nim, nim, [won, lost]).

%!  init(+Spec:dict, -Stones) is det.

init(Spec, Stones) :-
    (   get_dict(stones, Spec, Stones),
        integer(Stones),
        Stones > 0
    ->  true
    ;   throw(echoes_error(input, "Nim needs a number of stones, 1 or more."))
    ).

%!  command(-Command)// is nondet.

command(look) --> [look].
command(help) --> [help].
command(take(Count)) --> [take, Count], { integer(Count) }.

%!  step(+Command, +Stones0, -Stones, -Verdict)// is det.

step(look, Stones, Stones, ok) -->
    [heap(Stones)].
step(help, Stones, Stones, ok) -->
    [rules].
step(take(Count), Stones0, Stones, Verdict) -->
    (   { may_take(Stones0, Count) }
    ->  { Verdict = ok,
          Left is Stones0 - Count,
          after_statue(Left, Stones)
        },
        [heap(Stones)]
    ;   { Verdict = refused, Stones = Stones0 },
        [rules]
    ).

may_take(Stones, Count) :-
    integer(Stones),
    Most is min(2, Stones),
    between(1, Most, Count).

after_statue(Left, Stones) :-
    (   Left =:= 0
    ->  Stones = over(won)
    ;   Left =< 2
    ->  Stones = over(lost)
    ;   Stones is Left - max(1, Left mod 3)
    ).

%!  outcome(+Stones, -Outcome) is semidet.

outcome(over(Outcome), Outcome).

%!  view(+Stones, -View:dict) is det.

view(Stones, _{stones: Left, status: Status, commands: Commands}) :-
    ( integer(Stones) -> Left = Stones ; Left = 0 ),
    format(string(Status), "Stones: ~d", [Left]),
    findall(Text, ( may_take(Stones, Count), format(string(Text), "take ~d", [Count]) ), Commands).

%!  event_text(+Event)// is det.

event_text(rules) -->
    ['Type take 1 or take 2, and then the statue takes. The last stone wins.'-[]].
event_text(heap(Stones)) -->
    (   { Stones = over(Outcome) }
    ->  ['The last stone is gone. You have ~w.'-[Outcome]]
    ;   ['Stones between you and the statue: ~d.'-[Stones]]
    ).
