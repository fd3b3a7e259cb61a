-- Saved by release 1.0.0. Its keys were made for this file alone. Never edit it.
-- Mei was taken from Yellow into Red in mid-race, and the spare Greta was put into Red and then into Yellow.
-- shown: {"races":{"1":{"winner":null,"phase":"bidding","turn":1,"step":"3.1","pad":[],"names":{"red":{"1":"Mei","2":"Greta","3":"Aylin"},"yellow":{"1":"Jonas","2":"Mei","3":"Greta"}},"lines":{"red":[1,2,3],"yellow":[1,2,3]},"sealed":{"red":"6"}}},"people":{"1":"Maria","2":"Tom","3":"Aylin","4":"Jonas","5":"Mei","6":"Omar","7":"Greta"}}
PRAGMA application_id = 1476162157;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE "_sqlite_migrations" (
   "id" INTEGER PRIMARY KEY,
   "migration_set" TEXT,
   "name" TEXT,
   "applied_at" TEXT
);
INSERT INTO "_sqlite_migrations" VALUES(1,'wuermeln','format_1','2027-01-02 06:30:39.561610+00:00');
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
INSERT INTO "keys" VALUES('AjtmyHLp7lpwhzxxySuyKz','{"role":"referee","number":1}',3770373519);
INSERT INTO "keys" VALUES('TdrF0o0w8NVHFywdre4Mqo','{"role":"referee","number":2}',165471402);
INSERT INTO "keys" VALUES('w5rYSGXH2l74g2I5ItB1ll','{"role":"watch","number":1}',1493809356);
INSERT INTO "keys" VALUES('FYm3RiYAyzd9CRHRZ19Zdh','{"role":"watch","number":2}',1821047293);
INSERT INTO "keys" VALUES('W2bQjUIKc92QClK0C39c67','{"role":"signup","number":1}',3436800555);
INSERT INTO "keys" VALUES('iX1cUyQUkCatrP7A7rJPra','{"role":"team","number":1}',1412107576);
INSERT INTO "keys" VALUES('NGT3bxqivUcKiPd7paSexN','{"role":"team","number":2}',99407217);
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
INSERT INTO "log" VALUES(1,'referee:1','c15e94858835a0c0','add_people',NULL,NULL,1798862435.0,3136314181);
INSERT INTO "log" VALUES(2,'referee:1','9d5b0bb89c55021f','form_teams',NULL,NULL,1798862442.0,662616273);
INSERT INTO "log" VALUES(3,'referee:1','b6f322d4a0372769','start_fixture',1,'[{"type":"started","settings":{"format":"live","assistants":false,"extra_dice":"fixed","dice_count":2,"real_dice":false,"fixed":["3","4"],"seats":[["red"],["yellow"]]},"worms":{"red":{"line":[1,2,3],"holder":1,"last_hat":3},"yellow":{"line":[1,2,3],"holder":1,"last_hat":3}},"blocked":["3","4"]}]',1798862449.0,1868118829);
INSERT INTO "log" VALUES(4,'referee:1','f069375d096312ea','substitute',1,'[{"type":"regrouped","change":"substitute","worm":"red","after":{"line":[1,2,3],"holder":1,"last_hat":3,"stand_ins":{"1":5}}}]',1798862456.0,308287651);
INSERT INTO "log" VALUES(5,'referee:1','048f1d02e33638e9','substitute',1,'[{"type":"regrouped","change":"substitute","worm":"red","after":{"line":[1,2,3],"holder":1,"last_hat":3,"stand_ins":{"1":5,"2":7}}}]',1798862463.0,2757341929);
INSERT INTO "log" VALUES(6,'referee:1','7f83a55ab54c6f94','substitute',1,'[{"type":"regrouped","change":"substitute","worm":"yellow","after":{"line":[1,2,3],"holder":1,"last_hat":3,"stand_ins":{"3":7}}}]',1798862470.0,365032111);
INSERT INTO "log" VALUES(7,'team:1','aa87e3d44d526a4e','bid',1,'[{"type":"bid_placed","worm":"red","face":"6"}]',1798862477.0,348599732);
CREATE TABLE "options" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "options" VALUES(1,'{"watchers_see":"first_names","units":"m","room_m":null,"signup_open":false,"countdown":0,"assistants":false,"extra_dice":"fixed","blocked":[],"dice":"app","address":"","url":"http://hall.test","stale_url":"","last_person":7}',63683222);
CREATE TABLE "people" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "people" VALUES(1,'{"name":"Maria","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',321761858);
INSERT INTO "people" VALUES(2,'{"name":"Tom","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',2036133956);
INSERT INTO "people" VALUES(3,'{"name":"Aylin","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',1351688367);
INSERT INTO "people" VALUES(4,'{"name":"Jonas","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',2582990105);
INSERT INTO "people" VALUES(5,'{"name":"Mei","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',3942301198);
INSERT INTO "people" VALUES(6,'{"name":"Omar","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',1367128790);
INSERT INTO "people" VALUES(7,'{"name":"Greta","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',1571646973);
CREATE TABLE "races" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "races" VALUES(1,'{"game":"wuermeln","setup":{"worms":[{"colour":"red"},{"colour":"yellow"}],"assistants":false,"extra_dice":"fixed","dice":"app"},"teams":{"red":1,"yellow":2},"track":1,"billing":["series",1],"winner":null}',3798527131);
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
