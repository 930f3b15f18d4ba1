CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.mines_counted_boards (
    board text NOT NULL,
    expires_at double precision NOT NULL
);
CREATE TABLE public.mines_times (
    id integer NOT NULL,
    ranking text NOT NULL,
    name text NOT NULL,
    name_key text NOT NULL,
    ms integer NOT NULL,
    won_at double precision NOT NULL,
    board text NOT NULL
);
CREATE SEQUENCE public.mines_times_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.mines_times_id_seq OWNED BY public.mines_times.id;
CREATE TABLE public.puzzles (
    id text NOT NULL,
    token_digest text NOT NULL,
    edition integer NOT NULL,
    published_at double precision NOT NULL,
    size integer NOT NULL,
    title text NOT NULL,
    author text NOT NULL,
    body text NOT NULL
);
CREATE TABLE public.rooms (
    code text NOT NULL,
    version integer NOT NULL,
    state text NOT NULL,
    used_at double precision NOT NULL
);
CREATE TABLE public.signing_key (
    secret text NOT NULL
);
ALTER TABLE ONLY public.mines_times ALTER COLUMN id SET DEFAULT nextval('public.mines_times_id_seq'::regclass);
INSERT INTO public.alembic_version VALUES ('0003');
INSERT INTO public.mines_counted_boards VALUES ('board', 1799000000);
INSERT INTO public.mines_times VALUES (1, 'expert', 'Zoë', 'zoë', 81234, 1798000000, 'board');
INSERT INTO public.puzzles VALUES ('5nnrvhjmjcg6', '70e9d9295c4d6dcb974ef35c51909ae71ba00430917f57d264d0951b9524fca5', 1, 1798000000, 130, 'Kept', '', '{"version":1,"puzzle":{"cells":[[{"text":"G"},{"text":"O"}]],"clues":[{"lights":[[0,0,"across"]],"text":"Leave"}],"title":"Kept"}}');
INSERT INTO public.rooms VALUES ('JVSHSX', 12, '{"maker":"8389ae1361b091e05601f6c225657b0fbc7c0f37816fb7fde5c7a884d74754ba","setup":{"rounds":"short","seconds":30,"everyone_scores":false},"seats":[{"id":1,"name":"Ann","digest":"bb450a3c64ecfb7a95193d97d4a336642e2e4fbfa00c60a60d7a99bca316815d","here_until":1798000105.0,"since":1798000060.0,"is_here":true,"moves":["15","16","18","20"]},{"id":2,"name":"Zoë","digest":"5e076e68c9f461be09dd247d42977751e16ba976cbf14f3e608db566346014b3","here_until":1798000105.0,"since":1798000060.0,"is_here":true,"moves":["17","19","21"]}],"seats_given":2,"joinings":["bb450a3c64ecfb7a 12","5e076e68c9f461be 14"],"host":1,"match":{"setup":{"rounds":"short","seconds":30,"everyone_scores":false},"players":[{"id":1,"name":"Ann","strength":null,"has_left":false,"first_round":1,"is_absent":false},{"id":2,"name":"Zoë","strength":null,"has_left":false,"first_round":1,"is_absent":false}],"rounds":[{"selection":{"kind":"letters","letters":"regesnate","tiles":[],"target":0},"phase":"marked","picker":1,"deadline":1798000120.0,"answers":{"1":{"word":"sergeant","standing":"good","done":true},"2":{"word":"tea","standing":"good","done":true}},"best":{"points":18,"words":[["generates",true],["teenagers",true],["eagerest",true],["estrange",true],["generate",true],["grantees",true],["greenest",true],["reagents",true]]}},{"selection":{"kind":"letters","letters":"aeegnrset","tiles":[],"target":0},"phase":"thinking","picker":2,"deadline":1798000092.0,"answers":{"2":{"word":"teenagers","standing":"good"}},"best":{"points":18,"words":[["generates",true],["teenagers",true],["eagerest",true],["estrange",true],["generate",true],["grantees",true],["greenest",true],["reagents",true]]}}],"shared":true,"daily":false,"over":false},"games":1}', 1798000060);
INSERT INTO public.signing_key VALUES ('3c8dc2b2c603273e1397784e3b345cf11c788cb4e7f1df813113830561964814');
SELECT pg_catalog.setval('public.mines_times_id_seq', 1, true);
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.mines_counted_boards
    ADD CONSTRAINT mines_counted_boards_pkey PRIMARY KEY (board);
ALTER TABLE ONLY public.mines_times
    ADD CONSTRAINT mines_times_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.mines_times
    ADD CONSTRAINT mines_times_ranking_name_key_key UNIQUE (ranking, name_key);
ALTER TABLE ONLY public.puzzles
    ADD CONSTRAINT puzzles_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.puzzles
    ADD CONSTRAINT puzzles_token_digest_key UNIQUE (token_digest);
ALTER TABLE ONLY public.rooms
    ADD CONSTRAINT rooms_pkey PRIMARY KEY (code);
ALTER TABLE ONLY public.signing_key
    ADD CONSTRAINT signing_key_pkey PRIMARY KEY (secret);
CREATE INDEX ix_mines_counted_boards_expires_at ON public.mines_counted_boards USING btree (expires_at);
CREATE INDEX ix_puzzles_size ON public.puzzles USING btree (size);
CREATE INDEX ix_rooms_used_at ON public.rooms USING btree (used_at);
