:- module(callers,
          [ check_caller/2,             % +Host, +Request
            loopback/1                  % ?Name
          ]).
:- use_module(library(lists), [member/2]).
:- use_module(library(socket), [gethostname/1]).
:- use_module(library(uri), [uri_components/2]).
:- use_module(connection, [refuse/3]).

/** <module> Who may call the server

A web page of another site can make a browser call this server. Its Origin gives
it away, and so does the Host if it has pointed a name of its own at this machine.
*/

%!  check_caller(+Host, +Request) is det.
%
%   Refuse Request unless it is meant for the server that listens on Host.

check_caller(Host, Request) :-
    findall(Named, member(host(Named), Request), Names),
    (   Names = [Name0],
        downcase_atom(Name0, Name),
        own_name(Host, Name)
    ->  true
    ;   Names == [],                    % which no browser does
        memberchk(http_version(1-0), Request)
    ->  Name = localhost
    ;   refuse(403, "the Host header does not name this server", [])
    ),
    (   forall(member(origin(Origin), Request), own_origin(Origin, Name))
    ->  true
    ;   refuse(403, "requests from pages of other sites are refused", [])
    ).

own_name(_, Name) :-
    loopback(Name).
own_name(Host, Name) :-
    \+ loopback(Host),
    (   downcase_atom(Host, Name)
    ;   gethostname(Machine),
        downcase_atom(Machine, Name)
    ;   split_string(Name, "", "0123456789.", [""])
    ).

own_origin(Origin, Name) :-
    uri_components(Origin, uri_components(_, Authority, _, _, _)),
    nonvar(Authority),
    downcase_atom(Authority, Site),
    ( loopback(Own) ; Own = Name ),
    (   Site == Own
    ;   atom_concat(Own, :, BeforePort),
        atom_concat(BeforePort, Port, Site),
        atom_number(Port, _)
    ).

%!  loopback(?Name) is nondet.
%
%   Name can only mean this machine.

loopback(localhost).
loopback('127.0.0.1').
loopback('[::1]').
