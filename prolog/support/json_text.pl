:- module(json_text,
          [ text_json/2,                % +Text, -Json
            python_json/2,              % +Text, -Json
            json_text/2,                % +Json, -Text
            json_members/2              % +Dict, -Text
          ]).
:- use_module(library(apply), [maplist/2, maplist/3]).
:- if(exists_source(library(json))).
:- autoload(library(json), [json_read_dict/3, json_write_dict/3]).
:- else.
:- autoload(library(http/json), [json_read_dict/3, json_write_dict/3]).
:- endif.

/** <module> JSON to and from text

library(json) reads all that comes from outside. Alone, it accepts trailing junk
and any depth, and in SWI-Prolog 9.0 leaves the two halves of an emoji apart;
`tests/server/test_bad_requests.py` and `test_routes.py` show each.
*/

max_depth(32).

%!  text_json(+Text, -Json) is det.
%
%   Json is the one value in Text, with objects as dicts and text as strings.
%
%   @throws echoes_error(input, Message) if Text is anything else.

text_json(Text, Json) :-
    (   too_deep(Text)
    ->  max_depth(Max),
        bad_json("it is nested more than ~d deep", [Max])
    ;   setup_call_cleanup(open_string(Text, In), read_value(In, Raw), close(In))
    ),
    (   sub_atom_icasechk(Text, _, '\\ud')
    ->  join_surrogates(Raw, Json)
    ;   Json = Raw
    ).

%!  python_json(+Text, -Json) is det.
%
%   As text_json/2, for what this product's own Python has written. `{"a": [1]}` is
%   also a Prolog term, which is read, never called. library(json) would cost a fifth
%   of the steps a second on unseen worlds in `benchmarks/game_speed.py`.

python_json(Text, Json) :-
    ( read_as_term(Text, Read) -> Json = Read ; text_json(Text, Json) ).

% Prolog's reader takes much that is no JSON, and differs in the escape \u.
read_as_term(Text, Json) :-
    \+ sub_atom_icasechk(Text, _, '\\u'),
    catch(term_to_atom(Term, Text), error(_, _), fail),
    max_depth(Max),
    catch(term_json(Max, Term, Json), error(_, _), fail).

term_json(Depth, Term, Json) :-
    (   atom(Term)
    ->  ( Term == {} -> Json = json{} ; memberchk(Term, [true, false, null]), Json = Term )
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

read_value(In, Json) :-
    catch(json_read_dict(In, Json, [default_tag(json)]),
          error(Error, _),
          read_error(Error, In)),
    read_string(In, _, Rest),
    (   split_string(Rest, "", " \t\r\n", [""])
    ->  true
    ;   bad_json("text follows the value", [])
    ).

read_error(duplicate_key(Key), _) :-
    !,
    bad_json("the key \"~w\" is given twice", [Key]).
read_error(_, In) :-
    line_count(In, Line),
    bad_json("it breaks off or is malformed at line ~d", [Line]).

bad_json(Format, Arguments) :-
    format(string(Cause), Format, Arguments),
    string_concat("not valid JSON: ", Cause, Message),
    throw(echoes_error(input, Message)).

% Counting brackets is quick, and spares most texts the walk over their codes.
too_deep(Text) :-
    max_depth(Max),
    split_string(Text, "[{", "", Pieces),
    length(Pieces, Count),
    Count > Max,
    string_codes(Text, Codes),
    \+ within_depth(Codes, Max).

within_depth([], _).
within_depth([Code|Codes], Spare0) :-
    (   Code == 0'"
    ->  after_string(Codes, Rest),
        within_depth(Rest, Spare0)
    ;   bracket(Code, Change)
    ->  Spare is Spare0 - Change,
        Spare >= 0,
        within_depth(Codes, Spare)
    ;   within_depth(Codes, Spare0)
    ).

bracket(0'[, 1).
bracket(0'{, 1).
bracket(0'], -1).
bracket(0'}, -1).

after_string([], []).
after_string([Code|Codes], Rest) :-
    (   Code == 0'"
    ->  Rest = Codes
    ;   Code == 0'\\,
        Codes = [_|Later]
    ->  after_string(Later, Rest)
    ;   after_string(Codes, Rest)
    ).

join_surrogates(Raw, Json) :-
    (   string(Raw)
    ->  string_codes(Raw, Units),
        units_codes(Units, Codes),
        string_codes(Json, Codes)
    ;   is_list(Raw)
    ->  maplist(join_surrogates, Raw, Json)
    ;   is_dict(Raw)
    ->  dict_pairs(Raw, Tag, RawPairs),
        maplist(join_in_value, RawPairs, Pairs),
        dict_pairs(Json, Tag, Pairs)
    ;   Json = Raw
    ).

join_in_value(Key-Raw, Key-Json) :-
    join_surrogates(Raw, Json).

units_codes([], []).
units_codes([Unit|Units], [Code|Codes]) :-
    (   between(0xD800, 0xDBFF, Unit),
        Units = [Low|Rest],
        between(0xDC00, 0xDFFF, Low)
    ->  Code is 0x10000 + (Unit - 0xD800) << 10 + Low - 0xDC00
    ;   between(0xD800, 0xDFFF, Unit)
    ->  Code = 0xFFFD,
        Rest = Units
    ;   Code = Unit,
        Rest = Units
    ),
    units_codes(Rest, Codes).

%!  json_text(+Json, -Text:string) is det.
%
%   Text is Json on one line. Atoms other than `true`, `false` and `null`
%   are written as strings.

json_text(Json, Text) :-
    with_output_to(string(Text), json_write_dict(current_output, Json, [width(0)])).

%!  json_members(+Dict, -Text:string) is det.
%
%   Text is what stands between the braces of Dict's JSON, to be joined with more.

json_members(Dict, Text) :-
    json_text(Dict, Whole),
    sub_string(Whole, 1, _, 1, Text).
