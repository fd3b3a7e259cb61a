-- Saved by release 1.0.0. Its keys were made for this file alone. Never edit it.
-- A race was run, the names were erased, and new people were added.
-- shown: {"races":{"1":{"winner":"red","phase":"finished","turn":1,"step":"3.2","pad":[],"names":{},"lines":{"red":[1,2,3,4],"yellow":[1,2,3]}}},"people":{"1":"","2":"","3":"","4":"","5":"","6":"","7":"","8":"","9":"Maria","10":"Tom","11":"Aylin"}}
PRAGMA application_id = 1476162157;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE "_sqlite_migrations" (
   "id" INTEGER PRIMARY KEY,
   "migration_set" TEXT,
   "name" TEXT,
   "applied_at" TEXT
);
INSERT INTO "_sqlite_migrations" VALUES(1,'wuermeln','format_1','2027-01-02 06:30:39.925444+00:00');
CREATE TABLE "fixtures" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "fixtures" VALUES(1,'{"stage":"series","round":1,"number":1,"teams":[1,2],"winners_of":[],"race":1}',3686754192);
CREATE TABLE "keys" (
   "id" TEXT PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "keys" VALUES('GebR00tnDskHz7Mu4R4U9v','{"role":"referee","number":1}',3851493746);
INSERT INTO "keys" VALUES('OUjK7FrWuusaCXdKp4DVjb','{"role":"referee","number":2}',2893689592);
INSERT INTO "keys" VALUES('NX8VpRYLn3GJzBP9sR2XF2','{"role":"watch","number":1}',3355417498);
INSERT INTO "keys" VALUES('AT55HZQJuxbSNAwcFbF07Y','{"role":"watch","number":2}',2284162425);
INSERT INTO "keys" VALUES('s5H8TpckJYzt9Qs22M2PxK','{"role":"signup","number":1}',1900691379);
INSERT INTO "keys" VALUES('6rv7UAmR8dLr1uY1vnUukV','{"role":"team","number":1}',1880619277);
INSERT INTO "keys" VALUES('3QJl5TBJzHDsZ98IEpqOeu','{"role":"team","number":2}',1254597617);
CREATE TABLE log (
            seq INTEGER PRIMARY KEY AUTOINCREMENT,
            sender TEXT NOT NULL,
            id TEXT NOT NULL,
            type TEXT NOT NULL,
            race INTEGER,
            events TEXT,
            at REAL NOT NULL,
            crc INTEGER NOT NULL,
            UNIQUE (sender, id)
        );
INSERT INTO "log" VALUES(1,'referee:1','de8bf935b5ba8250','add_people',NULL,NULL,1798862771.0,2527408623);
INSERT INTO "log" VALUES(2,'referee:1','8e140b949ee028e1','form_teams',NULL,NULL,1798862778.0,258060468);
INSERT INTO "log" VALUES(3,'referee:1','caddd26b3f25e5a2','start_fixture',1,'[{"type":"started","settings":{"format":"live","assistants":false,"extra_dice":"fixed","dice_count":2,"real_dice":false,"fixed":["3","4"],"seats":[["red"],["yellow"]]},"worms":{"red":{"line":[1,2,3],"holder":1,"last_hat":3},"yellow":{"line":[1,2,3],"holder":1,"last_hat":3}},"blocked":["3","4"]}]',1798862785.0,3753529313);
INSERT INTO "log" VALUES(4,'referee:1','5c3267ad9c54c4ee','arrive',1,'[{"type":"regrouped","change":"arrive","worm":"red","after":{"line":[1,2,3,4],"holder":1,"last_hat":4,"stand_ins":{"4":8}}}]',1798862792.0,3512445635);
INSERT INTO "log" VALUES(5,'referee:1','59188fd7e2121c26','win',1,'[{"type":"won","worm":"red","by_decision":true}]',1798862799.0,4172474369);
INSERT INTO "log" VALUES(6,'referee:1','14a6fd9c58c4b29b','erase_names',NULL,NULL,1798862806.0,434091119);
INSERT INTO "log" VALUES(7,'referee:1','6afe4205815b353e','add_people',NULL,NULL,1798862813.0,3413260778);
CREATE TABLE "options" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "options" VALUES(1,'{"watchers_see":"first_names","units":"m","room_m":null,"signup_open":false,"countdown":0,"assistants":false,"extra_dice":"fixed","blocked":[],"dice":"app","address":"","url":"http://hall.test","stale_url":"","last_person":11}',3180880764);
CREATE TABLE "people" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "people" VALUES(1,'{"name":"","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',4140873147);
INSERT INTO "people" VALUES(2,'{"name":"","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',725911957);
INSERT INTO "people" VALUES(3,'{"name":"","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',3605503920);
INSERT INTO "people" VALUES(4,'{"name":"","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',1260255112);
INSERT INTO "people" VALUES(5,'{"name":"","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',3065962925);
INSERT INTO "people" VALUES(6,'{"name":"","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',1797971331);
INSERT INTO "people" VALUES(7,'{"name":"","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',2525612966);
INSERT INTO "people" VALUES(8,'{"name":"","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',2343504818);
INSERT INTO "people" VALUES(9,'{"name":"Maria","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',550704562);
INSERT INTO "people" VALUES(10,'{"name":"Tom","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',3401922930);
INSERT INTO "people" VALUES(11,'{"name":"Aylin","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',993359959);
CREATE TABLE "races" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "races" VALUES(1,'{"game":"wuermeln","setup":{"worms":[{"colour":"red"},{"colour":"yellow"}],"assistants":false,"extra_dice":"fixed","dice":"app"},"teams":{"red":1,"yellow":2},"track":1,"billing":["series",1],"winner":"red"}',520849794);
CREATE TABLE "teams" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "teams" VALUES(1,'{"colour":"red","crew":{"hats":[1,2,3],"setter":null,"stand_ins":{}},"name":"","people":{"1":1,"2":2,"3":3},"race":1}',1619409157);
INSERT INTO "teams" VALUES(2,'{"colour":"yellow","crew":{"hats":[1,2,3],"setter":null,"stand_ins":{}},"name":"","people":{"1":4,"2":5,"3":6},"race":1}',4292145524);
CREATE TABLE "tracks" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "tracks" VALUES(1,'{"race":1,"practice":null,"screen":"race","course":{"length_m":17.8,"team_m":5.1,"floor_m":24.9,"hold":"hands","paces":24,"segment_m":1.7,"shortened":false,"fits":true}}',639170904);
INSERT INTO "tracks" VALUES(2,'{"race":null,"practice":null,"screen":"race","course":{"length_m":17.8,"team_m":5.1,"floor_m":24.9,"hold":"hands","paces":24,"segment_m":1.7,"shortened":false,"fits":true}}',1484678504);
CREATE UNIQUE INDEX "idx__sqlite_migrations_migration_set_name"
    ON "_sqlite_migrations" ("migration_set", "name");
CREATE INDEX "idx_log_race"
    ON "log" ("race");
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('log',7);
COMMIT;
