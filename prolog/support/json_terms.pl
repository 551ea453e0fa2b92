:- module(json_terms,
          [ written_as_term/2,          % +Json, -Text
            read_as_term/3              % +Text, +MaxDepth, -Json
          ]).
:- use_module(library(apply), [maplist/2, maplist/3]).

/** <module> JSON by way of Prolog's own reader and writer

Pure. `{"a": [1, "b"]}` is both JSON and a Prolog term, which is read and never
called. The two differ in some escapes; then these fail, and json_text.pl uses
library(json). Using that for everything costs over a fifth of the steps a
second on unseen worlds in `benchmarks/game_speed.py`.
*/

%!  written_as_term(+Json, -Text:string) is semidet.
%
%   Text is Json on one line.

written_as_term(Json, Text) :-
    json_term(Json, Term),
    format(string(Text), "~q", [Term]),
    split_string(Text, "\\", "", [_|Escaped]),
    maplist(means_the_same, Escaped).

means_the_same(AfterBackslash) :-
    string_code(1, AfterBackslash, Code),
    ( Code == 0'n -> true ; Code == 0'" ).

json_term(Json, Term) :-
    (   atom(Json)
    ->  ( constant(Json) -> Term = Json ; atom_string(Json, Term) )
    ;   Json = [_|_]
    ->  maplist(json_term, Json, Term)
    ;   is_dict(Json)
    ->  dict_pairs(Json, _, Pairs),
        ( Pairs = [Pair|Rest] -> Term = {Members}, pairs_members(Rest, Pair, Members) ; Term = {} )
    ;   Term = Json
    ).

constant(true).
constant(false).
constant(null).

pairs_members(Pairs, Key-Json, Members) :-
    atom_string(Key, Name),
    json_term(Json, Term),
    (   Pairs = [Next|Rest]
    ->  Members = (Name:Term, Later),
        pairs_members(Rest, Next, Later)
    ;   Members = Name:Term
    ).

%!  read_as_term(+Text, +MaxDepth, -Json) is semidet.
%
%   Json is the value in Text. Prolog's reader takes much that is no JSON, so
%   Text must come from a program that writes JSON.

read_as_term(Text, MaxDepth, Json) :-
    \+ sub_atom_icasechk(Text, _, '\\u'),
    catch(( term_to_atom(Term, Text), term_json(MaxDepth, Term, Json) ), error(_, _), fail).

term_json(Depth, Term, Json) :-
    (   atom(Term)
    ->  ( Term == {} -> Json = json{} ; constant(Term), Json = Term )
    ;   atomic(Term)
    ->  Json = Term
    ;   compound(Term),
        succ(Less, Depth),
        (   Term = {Members}
        ->  members_pairs(Members, Less, Pairs),
            dict_pairs(Json, json, Pairs)
        ;   is_list(Term),
            maplist(term_json(Less), Term, Json)
        )
    ).

members_pairs(Members, Depth, [Key-Json|Pairs]) :-
    ( Members = (Name:Term, Later) -> true ; Members = Name:Term, Later = none ),
    string(Name),
    atom_string(Key, Name),
    term_json(Depth, Term, Json),
    ( Later == none -> Pairs = [] ; members_pairs(Later, Depth, Pairs) ).
